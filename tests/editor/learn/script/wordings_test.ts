// Puts each wording alone into a small client, where no better line can take its place.
// usage: node wordings_test.js WORDINGS MODEL
import {analyse} from "../../../../editor/learn/script/analysis";
import {outlineFile} from "../../../../editor/learn/script/code/outliner";
import {meanings} from "../../../../editor/learn/script/events/meanings";
import {Model} from "../../../../editor/learn/script/model/model";

import {readWordings, sourceOf} from "./wordings";

const [, , wordingsFile = "", modelFile = ""] = process.argv;
const model = new Model(modelFile);
const request = {
    sources : [],
    events : meanings.map(({event}) => ({name : event, prefixes : []})),
    constants : []
};
const wordings = readWordings(wordingsFile);
const failures = wordings.flatMap((wording) => {
    const {expected, owner, method, message} = wording;
    const {proposals} = analyse([ outlineFile("Client.ts", sourceOf([ wording ], true), []) ], [], request, model);
    const applied = proposals.filter(({doubt}) => !doubt).map(({event}) => event).join() || "nothing";
    return applied === expected ? [] : [ `${owner}.${method} ${message}: ${applied}, not ${expected}` ];
});
if (failures.length > 0 || wordings.length === 0) {
    throw new Error(`${failures.length} of ${wordings.length} wordings fail\n${failures.join("\n")}`);
}
