// Elementary functions from + - * / and square roots alone, so that they give the same bits on
// every machine, as a C library's do not. They are good to about 14 digits. Angles are in radians.
#pragma once

namespace biotope::maths {

/// Not a number beyond a billion radians either way.
double sin(double angle);
double cos(double angle);
double atan2(double y, double x);
double exp(double power);
double log(double number);
/// Exact for a whole power whose result a double can hold exactly.
double pow(double base, double power);

}  // namespace biotope::maths
