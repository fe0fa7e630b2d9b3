// Numbers that are the same at every training. JavaScript's own cannot be seeded.
import {createHash} from "crypto";

export class Random {
    private count = 0;

    constructor(private readonly seed: string) {}

    /** From 0 up to 1. */
    next(): number {
        return parseInt(createHash("md5").update(`${this.seed} ${this.count++}`).digest("hex").slice(0, 8), 16) / 2 **
            32;
    }
}
