/* What a gesture, a key or a button comes to, as plain data. */
#pragma once

#include "control/situation.h"

typedef enum {
    RH_VOICE_REMARK,
    RH_VOICE_REFUSAL, /* with a sound */
    /* A refusal at which the selection's carried sprites shake. It is then cancelled. */
    RH_VOICE_SHAKE,
} RhVoice;

/* What only the host, or whoever shows the game, can do. */
typedef enum {
    RH_REQUEST_NONE,
    RH_REQUEST_BACK_TO_WINNABLE,
    RH_REQUEST_BACK_TO_START, /* in the same game, as one undo */
    RH_REQUEST_RESTART,       /* as another game */
    RH_REQUEST_LEVEL_MAP,
    RH_REQUEST_DEAL_BY_NUMBER, /* these three need the controller's `dealing` */
    RH_REQUEST_COPY_DEAL,
    RH_REQUEST_PASTE_DEAL,
    RH_REQUEST_VERDICT, /* now, as when `verdict_delay` has passed */
} RhRequest;

typedef struct {
    RhActions actions; /* to play as one gesture */
    int errand;        /* if not 0, what `automate` is to carry on with after them */
    /* From now on or, with actions, from the host's answer: until then things stay in the hand. */
    RhSelection selection;
    int look_at; /* the frame's `focus` */
    RhVoice voice;
    char message[640];  /* may be empty */
    char focus[64];     /* the sprite that the keyboard goes to, if it is in use; may be empty */
    gboolean unfocuses; /* the keyboard goes from any sprite back to the board as a whole */
    RhRequest request;
} RhResponse;

/* The response that changes nothing. */
RhResponse rh_response_none(const RhSituation *situation);
void rh_response_clear(RhResponse *response);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhResponse, rh_response_clear)

void rh_response_say(RhResponse *response, RhVoice voice, const char *message);
