#pragma once

#include "numeric/batch.h"

namespace lab {

// Kingma and Ba (2015).
class Adam {
 public:
  void update(Column& parameters, const Column& gradient, float rate);

 private:
  Column mean_;
  Column square_;
  float meanDecayed_ = 1;
  float squareDecayed_ = 1;
};

}  // namespace lab
