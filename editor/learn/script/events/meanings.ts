// Each event that can be learned, as a subject and what happens to it.
import {Concept} from "../words/vocabulary";

export interface Meaning {
    event: string;
    subject: Concept;
    action: Concept;
    /** The event whose line usually stands in the same class, and is worded alike. */
    partner: string;
    /** "main" events decide the mask path and the LoadDone lane. No verdict depends on an "optional" one. */
    rank: "main"|"further"|"optional";
}

function ranked(rank: Meaning["rank"], rows: [string, Concept, Concept, string][]): Meaning[] {
    return rows.map(([event, subject, action, partner]) => ({event, subject, action, partner, rank}));
}

export const meanings: readonly Meaning[] = [
    ...ranked(
        "main",
        [
            ["teleport_started", "teleport", "begin", "teleport_finished"],
            ["teleport_finished", "teleport", "finish", "teleport_started"],
            ["black_opened", "black", "open", "black_closed"],
            ["black_closed", "black", "close", "black_opened"],
            ["black_skipped", "black", "skip", "black_opened"],
            ["loading_opened", "loading", "open", "loading_closed"],
            ["loading_closed", "loading", "close", "loading_opened"],
            ["loading_promoted", "teleport", "promote", "loading_opened"],
            ["seamless_mask_opened", "mask", "open", "seamless_mask_closed"],
            ["seamless_mask_closed", "mask", "close", "seamless_mask_opened"],
            ["load_done_sent", "loadDone", "send", "load_done_answered"],
            ["load_done_answered", "loadDone", "answer", "load_done_sent"],
        ]),
    ...ranked(
        "further",
        [
            ["teleport_requested", "teleport", "send", "teleport_answered"],
            ["teleport_answered", "teleport", "answer", "teleport_requested"],
            ["load_done_gave_up", "loadDone", "giveUp", "load_done_sent"],
            ["ground_confirmed", "ground", "ready", "stall_alarm"],
            ["stall_alarm", "ground", "stall", "ground_confirmed"],
            ["reborn_started", "reborn", "begin", "reborn_finished"],
            ["reborn_finished", "reborn", "finish", "reborn_started"],
            ["reborn_below_min_z", "reborn", "below", "reborn_started"],
            ["reborn_zero_point", "reborn", "zero", "reborn_started"],
        ]),
    ...ranked(
        "optional",
        [
            ["reborn_over_void", "reborn", "void", "reborn_started"],
            ["reborn_timed_out", "reborn", "timeout", "reborn_started"],
            ["load_done_cancelled", "loadDone", "cancel", "load_done_sent"],
            ["loading_timed_out", "loading", "timeout", "loading_opened"],
            ["black_fading_in", "black", "fadeIn", "black_closed"],
            ["probe_gave_up", "ground", "giveUp", "ground_confirmed"],
            ["player_locked", "input", "lock", "player_unlocked"],
            ["player_unlocked", "input", "unlock", "player_locked"],
            ["streaming_started", "streaming", "begin", "streaming_finished"],
            ["streaming_finished", "streaming", "finish", "streaming_started"],
            ["sequence_timed_out", "sequence", "timeout", "teleport_started"],
            ["blink_started", "blink", "begin", "blink_finished"],
            ["blink_finished", "blink", "finish", "blink_started"],
        ]),
];

/** What a whole class may be for. The narrower ones come first: TeleportGroundProbe is about the ground. */
export const subjects: readonly Concept[] = ["reborn", "loadDone", "mask", "black", "loading", "ground", "teleport"];

const looseWords: Partial<Record<Concept, Concept[]>> = {
    teleport: ["journey"],
    black: ["curtain"],
    mask: ["veil", "seamless"],
    loadDone: ["loaded", "ready"],
    reborn: ["fall"],
};

/** The subject, and the words that mean it only where the code agrees. */
export function wordsForSubject(subject: Concept): Concept[] {
    return [subject, ...(looseWords[subject] ?? [])];
}
