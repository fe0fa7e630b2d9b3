// Puts wordings together into small clients, whose lines have little code around them.
import {meanings} from "../../editor/learn/script/events/meanings";
import {has, wordsOf} from "../../editor/learn/script/words/wording";
import {Wording} from "../../tests/editor/learn/script/wordings";
import {clientOf, LabelledClient} from "./labelled";
import {Random} from "./random";

const mostLines = 14;
const uninformativeNames = ["Run", "Handle", "Update", "step"];

/** A function that is named after nothing leaves the message to speak for itself. */
function speaksForItself({expected, message}: Wording): boolean {
    const {subject = "filler", action = "filler"} = meanings.find(({event}) => event === expected) ?? {};
    return has(wordsOf(message), subject) && has(wordsOf(message), action);
}

/**
 * Each wording stands alone once, and `times` more among others of its language. No event has two lines in a client.
 */
export function smallClientsOf(wordings: Wording[], times: number): LabelledClient[] {
    const random = new Random("small clients");
    const clients = wordings.map((each) => clientOf(`${each.owner} ${each.message}`, [each], true));
    const isChinese = ({message}: Wording): boolean => /\p{Script=Han}/u.test(message);
    for (let time = 0; time < times; ++time) {
        let left = wordings.map((wording) => ({wording, place: random.next()}))
                       .sort((a, b) => a.place - b.place)
                       .map(({wording}) => wording);
        while (left.length > 0) {
            const size = Math.ceil(random.next() ** 2 * mostLines);
            const own: Wording[] = [];
            for (const each of left) {
                const fits = own.every(
                    (other) => isChinese(other) === isChinese(each) &&
                        (other.expected !== each.expected || each.expected === "nothing"));
                own.push(...(fits && own.length < size ? [each] : []));
            }
            left = left.filter((each) => !own.includes(each));
            const name = uninformativeNames[Math.floor(random.next() * 3 * uninformativeNames.length)];
            const renamed = own.map((each) => (name && speaksForItself(each) ? {...each, method: name} : each));
            clients.push(clientOf(own.map(({message}) => message).join(), renamed, random.next() < 0.4));
        }
    }
    return clients;
}
