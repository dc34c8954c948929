/* What the action panel says and offers at a decision. */
#pragma once

#include "control/station-master/controls.h"
#include "engine/options.h"

typedef enum {
    RH_SM_COMMAND_NONE,
    RH_SM_COMMAND_END,
    RH_SM_COMMAND_TEND_BOXES, /* every operation that the Freight Agent can do */
    RH_SM_COMMAND_SUGGESTED_CARS,
    RH_SM_COMMAND_PASS,
    RH_SM_COMMAND_GRANT,
    RH_SM_COMMAND_DENY,
    RH_SM_COMMAND_WORK_EVERYTHING,
} RhSmCommand;

typedef struct {
    RhSmCommand command;
    const char *label;
    RhTone tone; /* good if it is the natural next step, and bad if it ends in a collision */
} RhSmButton;

/* Something that a turn uses up. */
typedef struct {
    const char *label; /* NULL if there is none */
    int left;
    int total;
} RhSmSupply;

enum { RH_SM_SUPPLIES = 2 };

typedef struct {
    const char *title; /* NULL where a coach has asked the question */
    RhSmText instruction;
    RhSmSupply supplies[RH_SM_SUPPLIES];
    gboolean local_ops; /* its three choices are shown */
    RhSmButton main;
    RhSmButton other;
} RhSmPrompt;

RhSmPrompt rh_sm_prompt(const RhSmControls *controls);

void rh_sm_command(const RhSmControls *controls, RhSmCommand command, RhResponse *response);

/* Adds the actions that play themselves: the only legal one, or a routine phase by preference. */
void rh_sm_automate(const RhSmState *view, const RhOptions *preferences, RhActions *actions);
