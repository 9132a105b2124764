// The page is complete without this. It adds readings under the pointer, and buttons that copy.
'use strict';
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
document.body.classList.add('scripted');

const charts = all('.chart[data-steps]').map(figure => ({
  plot: figure.querySelector('.plot'),
  cursor: figure.querySelector('.cursor'),
  first: +figure.dataset.first,
  span: figure.dataset.last - figure.dataset.first,
  steps: figure.dataset.steps.split(' ').map(text => +text.replaceAll(',', '')),
  readings: [
    [figure.querySelector('.when'), figure.dataset.steps.split(' ').map(text => 'At step ' + text)],
    ...all('[data-values]', figure).map(place => [place, place.dataset.values.split(' ')]),
  ].map(([place, texts]) => ({place, texts, atRest: place.textContent})),
}));

// `across` runs from 0 to 1; null puts every chart back at rest.
function readCharts(across) {
  for (const {cursor, first, span, steps, readings} of charts) {
    const distance = index => Math.abs(steps[index] - first - across * span);
    const nearest = steps.reduce((best, _, index) => distance(index) < distance(best) ? index : best, 0);
    for (const end of ['x1', 'x2']) cursor.setAttribute(end, 100 * (steps[nearest] - first) / span + '%');
    cursor.style.visibility = across === null ? '' : 'visible';
    for (const {place, texts, atRest} of readings) place.textContent = across === null ? atRest : texts[nearest];
  }
}

for (const {plot} of charts) {
  plot.onpointermove = plot.onpointerdown = event => {
    const box = plot.getBoundingClientRect();
    readCharts((event.clientX - box.left) / box.width);
  };
  plot.onpointerleave = event => event.pointerType === 'mouse' && readCharts(null);
}

const tip = document.body.appendChild(document.createElement('div'));
tip.className = 'tip';
tip.hidden = true;
const marks = all('[data-lineage]');
for (const mark of marks) {
  mark.dataset.tip = mark.querySelector('title').textContent;
  mark.querySelector('title').remove();
}
document.onpointermove = document.onpointerdown = event => {
  const chosen = event.target.closest?.('[data-lineage]');
  for (const mark of marks) mark.classList.toggle('chosen', mark.dataset.lineage === chosen?.dataset.lineage);
  tip.hidden = !chosen;
  if (!chosen) return;
  tip.textContent = chosen.dataset.tip;
  tip.style.left = Math.max(8, Math.min(event.pageX + 14, document.body.clientWidth - tip.offsetWidth - 8)) + 'px';
  tip.style.top = event.pageY + 18 + 'px';
};

for (const picture of all('.pictures .picture')) picture.onclick = () => picture.classList.toggle('wide');

for (const box of all('.copyable')) {
  const button = box.appendChild(document.createElement('button'));
  button.textContent = 'Copy';
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(box.firstChild.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(box.firstChild);
      button.textContent = 'Selected';
    }
    setTimeout(() => button.textContent = 'Copy', 1500);
  };
}
