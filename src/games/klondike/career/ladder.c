/* Deals that were graded hard, in order of the search that each took to solve. Players' progress
 * names a rung by its number, so add new ones only at the end. */
#include "games/klondike/career/career.h"

const RhRung rh_kl_ladder[RH_KL_RUNGS] = {
    {100130, "draw=1"}, {100496, "draw=1"}, {100559, "draw=1"}, {100151, "draw=1"},
    {100048, "draw=1"}, {100558, "draw=1"}, {100808, "draw=1"}, {100578, "draw=1"},
    {100768, "draw=1"}, {100041, "draw=1"}, {100433, "draw=1"}, {100253, "draw=1"},
    {300275, "draw=3"}, {300069, "draw=3"}, {300255, "draw=3"}, {300288, "draw=3"},
    {300193, "draw=3"}, {300038, "draw=3"}, {300280, "draw=3"}, {300213, "draw=3"},
    {300246, "draw=3"}, {300083, "draw=3"}, {300263, "draw=3"}, {300278, "draw=3"},
    {300011, "draw=3"}, {300150, "draw=3"}, {300214, "draw=3"}, {300169, "draw=3"},
    {300059, "draw=3"}, {300338, "draw=3"}, {300087, "draw=3"}, {300073, "draw=3"},
    {300206, "draw=3"}, {300230, "draw=3"}, {300064, "draw=3"}, {300033, "draw=3"},
};
