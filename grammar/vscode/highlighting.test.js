// Runs the grammar through the engine that VS Code highlights with.
const assert = require("node:assert");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const { Registry } = require("vscode-textmate");

const engine = readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const grammar = new Registry({
  onigLib: oniguruma.loadWASM(engine).then(() => oniguruma),
  loadGrammar: async () => require("./cards.tmLanguage.json"),
}).loadGrammar("source.cardwright");

const LINES = {
  'order café "A # b" { # why': {
    order: "storage.type",
    café: "entity.name.type",
    "A # b": "string.quoted.double",
    "# why": "comment.line.number-sign",
  },
  "  score 3 per fish if yours, egg": {
    score: "entity.name.function",
    3: "constant.numeric",
    per: "keyword.other",
    fish: "source",
    if: "keyword.control",
    yours: "variable.language",
    egg: "entity.name.function",
  },
  '  when won { say "{you} won" }': {
    when: "keyword.control",
    say: "entity.name.function",
    "{you}": "constant.other.placeholder",
  },
  "field set of order: [basic, advanced]": { set: "entity.name.type", advanced: "source" },
  'replace order 魚 "never closed': { replace: "storage.modifier", 魚: "entity.name.type" },
};

for (const [line, expected] of Object.entries(LINES)) {
  test(line, async () => {
    const { tokens, ruleStack } = (await grammar).tokenizeLine(line, null);
    for (const [word, scope] of Object.entries(expected)) {
      const token = tokens.findLast((each) => each.startIndex <= line.indexOf(word));
      assert.equal(token.scopes.at(-1), `${scope}.cardwright`, word);
    }
    assert.equal(ruleStack.depth, 1, "nothing runs on into the next line");
  });
}
