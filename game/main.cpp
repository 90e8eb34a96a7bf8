#include "game/app/program.hpp"

int main(int count, char** words) {
  return lander::run_program({words + 1, words + count});
}
