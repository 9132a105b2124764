-- Circles the nearest beast of another species, and now and then changes direction.
--
-- advise is called for each beast in each step. `me` is what the beast knows, and `memory` is a
-- table of its own that lasts. Angles are in degrees from straight ahead, and left is positive.
function advise(me, memory)
  if memory.side == nil or math.random() < 0.002 then
    memory.side = math.random() < 0.5 and 1 or -1
  end
  for _, other in ipairs(me.neighbours) do  -- The nearest comes first.
    if not other.kin then
      -- Straight at it from afar, and square to it from 5 m.
      local wanted = other.angle + memory.side * math.min(130, 450 / other.distance)
      for _, way in ipairs(me.ways) do
        way.weight = (1 + math.cos(math.rad(way.angle - wanted))) / 2
        way.speed = 0.8  -- A share of its top speed.
      end
      return
    end
  end
  -- It has set no weight, so it abstains and the beast's other behaviours decide.
end
