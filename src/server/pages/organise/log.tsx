import type { ComponentChildren } from "preact";
import { counted } from "../../../puzzle/counted.js";
import type { Marking } from "../../contests/marking.js";
import type { Action, Repair } from "../../contests/repairs.js";
import { labelOf } from "../../rounds/paper.js";
import { Table, Time } from "../parts.js";

interface LogProps {
  readonly repairs: readonly Repair[];
  readonly names: ReadonlyMap<number, string>;
  readonly zone: string;
  readonly marking?: Marking;
  /** What stands at the end of a row. */
  extra?(repair: Repair): ComponentChildren;
}

function describe(action: Action, props: LogProps): ComponentChildren {
  const { names, marking, zone, repairs } = props;
  const player = "user" in action && action.user !== undefined ? names.get(action.user) : "everyone";
  const found = "puzzle" in action ? marking?.puzzleWithId(action.puzzle) : undefined;
  const puzzle = found === undefined ? "a puzzle that was replaced later" : labelOf(found);
  switch (action.kind) {
    case "accept":
      return ["Accepted ", <code>{action.key}</code>, ` for ${puzzle}, from ${player}`];
    case "void":
      return `Voided ${puzzle}`;
    case "replace":
      return `Put in ${puzzle}${action.former ? "; the old puzzle's key still counts" : ""}`;
    case "time":
      return `Gave ${player} ${counted(action.minutes, "minute")}`;
    case "points":
      return `Gave ${player} ${counted(action.points, "point")}`;
    case "disqualify":
      return `Disqualified ${player}`;
    case "undo":
      return repairs.map(({ id, action: undone }) => id === action.repair && ["Undid: ", describe(undone, props)]);
    case "ruling":
      return `${action.upheld ? "Upheld" : "Rejected"} the protest of ${player} on ${puzzle}`;
    case "window":
      return [
        "Set the window: ",
        <Time at={action.opens} zone={zone} exact />,
        " to ",
        <Time at={action.closes} zone={zone} exact />,
      ];
    case "publish":
      return "Published the contest";
    case "final":
      return `Made the results ${action.final ? "final" : "preliminary again"}`;
    case "reset-password":
      return `Made a password link for ${player}`;
    case "organiser":
      return `Made ${player} ${action.organiser ? "an organiser" : "a player"}`;
  }
}

export function Log(props: LogProps) {
  const { repairs, names, zone, extra } = props;
  return (
    <Table
      label="Log"
      look="stacked"
      items={repairs.toReversed()}
      empty="Nothing has been done yet."
      columns={[
        {
          head: "What",
          cell: ({ action, reason }) => [describe(action, props), reason && <div class="soft">{reason}</div>],
        },
        { head: "By", cell: ({ organiser_id }) => names.get(organiser_id) },
        { head: "When", cell: ({ at }) => <Time at={at} zone={zone} exact /> },
        extra !== undefined && { head: <span class="unseen">Undo</span>, cell: extra },
      ]}
    />
  );
}
