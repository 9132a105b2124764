#include "garden/genome/genes.hpp"

namespace biotope::garden {
namespace {

Parameter number(std::string key, double fallback, double least, double most) {
  return Parameter::number(std::move(key), fallback, least, most, "", "");
}

Parameter size(std::string key) { return number(std::move(key), thinnest, thinnest, 4); }
Parameter angle(std::string key) { return number(std::move(key), 0, -3.2, 3.2); }

}  // namespace

const std::vector<Gene<Tissue>>& tissue_genes() {
  static const std::vector<Gene<Tissue>> genes = {
      {number("size", 0.1, thinnest, 1), &Tissue::size},
      {number("stiffness", 0.5, 0.001, 100), &Tissue::stiffness},
      {number("damping", 0.05, 0.001, 10), &Tissue::damping},
      {number("torque", 0.15, 0.001, 100), &Tissue::torque},
      {number("stop", 0.8, 0.05, 1.5), &Tissue::stop}};
  return genes;
}

const std::vector<Gene<Neuron>>& neuron_genes() {
  static const std::vector<Gene<Neuron>> genes = {
      {number("threshold", 0, -heaviest_weight, heaviest_weight), &Neuron::threshold, 0.1},
      {number("memory", 0, 0, 60), &Neuron::memory, 0.03}};
  return genes;
}

const std::vector<Gene<Rule>>& rule_genes(Action action) {
  static const std::array<std::vector<Gene<Rule>>, 5> genes = {
      {{{number("along", 0, -1, 1), &Rule::along, 0.15},
        {angle("pitch"), &Rule::pitch, 0.1},
        {angle("yaw"), &Rule::yaw, 0.1},
        {angle("roll"), &Rule::roll, 0.1},
        {number("jitter", 0, 0, 1), &Rule::jitter, 0.03},
        {number("sunward", 0, 0, 10), &Rule::sunward, 0.1},
        {number("level", 0, 0, 1), &Rule::level, 0.1}},
       {{size("length").required(), &Rule::length}},
       {{size("width"), &Rule::width}, {size("thickness"), &Rule::thickness}},
       {},
       {{number("throw", 0, 0, 10), &Rule::speed, 0.4}}}};
  return genes[static_cast<std::size_t>(action)];
}

}  // namespace biotope::garden
