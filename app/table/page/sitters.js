// Who may sit in a seat, as the lobby and the table both offer it.

export const LONGEST_NAME = 24;
export const USUAL_BOT = "greedy";
