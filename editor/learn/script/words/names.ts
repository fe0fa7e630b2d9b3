// What a class's name tells of it.
import {Unit} from "../code/outline";
import {has, wordsOf} from "./wording";

/** Whether the name of the class, or of a folder of tests or tools above it, is that of another system. */
export function isForeign(unit: Unit): boolean {
    const words = wordsOf(unit.name);
    // A cover may well be drawn as an effect.
    const isCover = (): boolean =>
        has(words, "veil", "mask", "black") || unit.routines.some(({name}) => /mask|veil/i.test(name));
    return words.some((word) => has([word], "other") && !(has([word], "effect") && isCover())) ||
        /(^|[/._])(tests?|spec|mocks?|gm|legacy|deprecated)[/._]/i.test(unit.file.name);
}
