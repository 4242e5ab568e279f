import type { Table } from "../../api/types";
import { hasTeams } from "../sides";
import type { Seating } from "./felt-layout";

export function seatingOf({ seats, rules }: Table): Seating {
  return { players: seats.length, widowSize: rules.widow_size, teams: hasTeams(rules) };
}
