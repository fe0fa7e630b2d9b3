// What Waygate asks on standard input, and what the script answers. source_scan.cpp is the other end.

export interface Request {
    sources: string[];
    events: {name: string; prefixes: string[]}[];
    constants: KnownConstant[];
}

export interface KnownConstant {
    key: string;
    gameName: string;
    unit: string;
    usual: ConstantValue;
}

export type ConstantValue = number|boolean|number[];

export interface Place {
    file: string;
    line: number;
}

/** A value that is printed inside a message or as a field. */
export interface Slot {
    /** The field's key, or the word before the value: `owner` in "owner=...". */
    key: string;
    /** What the source calls the value. */
    name: string;
    /** The value, if it is the same every time. */
    fixed?: string;
}

export interface PrintedLine extends Place {
    module: string;
    /** The message's literal pieces. One of `holes` stands between each two. */
    pieces: string[];
    holes: Slot[];
    fields: Slot[];
}

export type ClueKind = "known"|"message"|"function"|"class"|"beside"|"condition"|"comment"|"reached"|"paired";

export interface Clue {
    kind: ClueKind;
    text: string;
}

export type DoubtKind = "weak"|"untied"|"resends"|"ambiguous"|"repeats"|"second"|"optional";

export interface Doubt {
    kind: DoubtKind;
    text: string;
}

/** A name under which some system holds black. */
export interface Owner {
    printed: string;
    name: string;
    /** "teleport" or "reborn" if only that system passes it. */
    passedBy: string;
}

export interface Proposal {
    event: string;
    /** An index into the answer's lines. */
    line: number;
    clues: Clue[];
    /** The lines of source around the call. */
    excerpt: string;
    doubt?: Doubt;
    /** Counts the line's holes, then its fields. */
    ownerSlot?: number;
    owners: Owner[];
}

export interface FoundConstant extends Place {
    key: string;
    name: string;
    /** In the key's unit. Absent if only running the game would tell it. */
    value?: ConstantValue;
    certain: boolean;
}

/** The function in which an event happens. */
export interface Site extends Place {
    event: string;
    name: string;
    /** Otherwise the function only deals with the event's subject. */
    exact: boolean;
}

export interface Unreadable extends Place {
    cause: string;
}

export interface Answer {
    files: number;
    /** In a large client, only the lines of the files that are nearest to the teleport. */
    weighedLines: number;
    unreadable: Unreadable[];
    lines: PrintedLine[];
    proposals: Proposal[];
    sites: Site[];
    constants: FoundConstant[];
}
