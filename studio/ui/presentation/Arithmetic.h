// Sums as they would be written on a blackboard.
#pragma once

#include <QString>

namespace pathscope {

/// A piece of a formula, with what it comes to as it is written, rounding included.
struct Term
{
    /// With two decimals, or three digits where that is more.
    explicit Term(double number);
    Term(QString written, double worth);

    QString text;
    double value;
};

Term operator+(const Term& a, const Term& b);
/// Neither may be a bare sum.
Term operator*(const Term& a, const Term& b);
Term meanOf(const Term& a, const Term& b);
Term rootOf(int square);
/// As in "12 (slope)".
Term named(const QString& name, const Term& term);

/// "2 + 3 = 5", or with "≈" if the numbers as written do not come to that. No line breaks in it.
QString equation(const Term& left, double result);
/// "g = 2 + 3 = 5"
QString equation(const QString& name, const Term& left, double result);
/// "g = 5"
QString equation(const QString& name, double value);

} // namespace pathscope
