// What needs a word from someone: a lost link, a request to undo, edited rules, a fault.

import { button, linkNotice } from "../controls.js";
import { h } from "../dom.js";
import { nameOf, withNames } from "../names.js";
import { send } from "../server.js";
import { change, state } from "../state.js";
import { listed, t } from "../words.js";

const NEW_RULES = /** @type {const} */ ({
  kept: "newRulesKept",
  cut: "newRulesCut",
  afresh: "newRulesAfresh",
});

export function noticesView() {
  const { undo, revision, new_rules, problem } = state.table;
  return h(
    "section.notices",
    { "aria-label": t("notices") },
    linkNotice(state.link),
    problem && h("div.notice.fault", { role: "alert" }, h("pre", {}, problem)),
    undo && undoView(undo),
    revision && revisionView(revision),
    new_rules && newRulesView(new_rules),
    h("div.toasts", { role: "status" }, state.toast && h("p.toast", {}, state.toast)),
  );
}

/** @param {NonNullable<TableMessage["undo"]>} undo */
function undoView({ seat, waiting }) {
  const { yours } = state.table;
  const consent = (/** @type {boolean} */ agree) => () => send("consent", { agree });
  const contents = waiting.some((each) => yours.includes(each))
    ? [
        h("p", {}, t("undoAsked", { name: nameOf(seat) })),
        button(t("allow"), consent(true), { is: { primary: true } }),
        button(t("refuse"), consent(false)),
      ]
    : [
        h("p", {}, t("undoAwaited", { names: listed(waiting.map(nameOf)) })),
        yours.includes(seat) && button(t("withdraw"), consent(false)),
      ];
  return h("div.notice", { key: "undo", role: "alert" }, contents);
}

/** @param {Revision} revision */
function revisionView({ problem, kept, of, edit = problem, lost }) {
  if (state.dismissed === edit) return null;
  const props = { key: "revision", role: "alert", is: { fault: problem } };
  const later = button(t("later"), () => change({ dismissed: edit }));
  if (problem) {
    return h("div.notice", props, h("p", {}, t("editFails")), h("pre", {}, problem), later);
  }
  return h(
    "div.notice.offer",
    props,
    h("p", {}, t("edited", { kept, of }), lost && h("small", {}, whyLost(lost, kept + 1))),
    button(t("sameMoves"), () => send("again", { keep: true }), { is: { primary: true } }),
    button(t("dealAfresh"), () => send("again", { keep: false })),
    later,
  );
}

/** @param {NonNullable<Revision["lost"]>} lost @param {number} at */
function whyLost({ seat, label, other_cards }, at) {
  const who = [nameOf(seat), withNames(label)].filter(Boolean);
  return [t("firstLost", { at, move: who.join(": ") }), other_cards && ` ${t("otherCards")}`];
}

/** @param {NonNullable<TableMessage["new_rules"]>} news */
function newRulesView({ era, moves }) {
  const dismissed = `era ${era}`;
  if (state.dismissed === dismissed) return null;
  return h(
    "div.notice",
    { key: "new rules", role: "alert" },
    h("p", {}, t(NEW_RULES[moves])),
    button(t("close"), () => change({ dismissed })),
  );
}
