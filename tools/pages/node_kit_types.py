"""The types of the kit for Node. Those of the messages come from the protocol's schema."""

import json
from typing import Any

from spades_conformance.protocol.messages import CAN, OPS
from spades_ref.resources import SPEC

PATH = "conformance/spades_conformance/starters/node_kit/spadespec-kit.d.mts.txt"
DEFINITIONS = json.loads((SPEC / "schemas" / "protocol.schema.json").read_text("utf-8"))["$defs"]
NAMED = {"card": "Card", "moves": "(number | Card)[]"}
KIT = """
export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";
export type Suit = "C" | "D" | "H" | "S";
export type Card = `${Rank}${Suit}` | "BJ" | "LJ";
export type NotDone = { refused: string; ended?: boolean } | { unsupported: string };
type Reply<Fields> = Fields | NotDone | Promise<Fields | NotDone>;

/** The reply for a move that the engine calls illegal. */
export function refused(reason?: string): NotDone;
/** The reply for a request that cannot be put to the engine. */
export function unsupported(reason: string): NotDone;
/** A refusal if a move's result is false, has an `error`, or has a false `ok` or `success`. */
export function refusedIfFailed(result: unknown): NotDone | undefined;
/** Makes Math.random repeatable. `serve` calls it with the seed of each request that has one. */
export function seedRandom(seed: number): void;

/** Converts cards both ways, given how to make one of the engine's. Cards with equal keys are the same. */
export function cardTable<Own>(
  make: (rank: Rank, suit: Suit) => Own,
  options?: { key?: (card: Own) => unknown; jokers?: { BJ?: Own; LJ?: Own } },
): {
  toEngine(card: Card): Own;
  fromEngine(card: Own): Card;
  /** Every card anywhere in what a player is shown, for `view`. It suits cards that are not bare numbers. */
  collect(shown: unknown): Card[];
};

/** Answers requests until input ends. */
export function serve(adapter: {
  name: string;
  version: string;
  can: Ability[];
  ruleset?: string;
  /** For each clause that the engine leaves to its caller, why. */
  unchecked?: Record<string, string>;
  /** Whether something that the engine throws means an illegal move. Anything else is a crash. */
  isRefusal?: (error: unknown) => boolean;
  ops: Ops;
}): Promise<never>;
"""


def typed(schema: dict[str, Any]) -> str:
    if "$ref" in schema and "properties" not in schema:
        name = schema["$ref"].rpartition("/")[2]
        return NAMED.get(name) or typed(DEFINITIONS[name])
    if schema.get("if") == {"type": "null"}:
        return f"{typed(schema['else'])} | null"
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "properties" in schema:
        marks = {name: "" if name in schema.get("required", ()) else "?" for name in schema["properties"]}
        return (
            "{ "
            + "; ".join(f"{name}{marks[name]}: {typed(each)}" for name, each in schema["properties"].items())
            + " }"
        )
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    item = typed(schema["items"]) if "items" in schema else ""
    spelt = {
        "integer": "number",
        "object": "Record<string, unknown>",
        "array": f"({item})[]" if " | " in item else f"{item}[]",
    }
    return " | ".join(spelt.get(kind, kind) for kind in kinds)


def signature(op: str) -> str:
    request, reply = DEFINITIONS[f"{op}_request"], DEFINITIONS[f"{op}_reply"].get("else")
    given = f"request: {typed(request)}" if "properties" in request else ""
    return f"  {op}?({given}): Reply<{typed(reply) if reply else 'void'}>;\n"


def page() -> str:
    abilities = " | ".join(map(json.dumps, CAN))
    return (
        "// The types of spadespec-kit.mjs. Those of the messages are made from the protocol's schema.\n"
        f"{KIT}\nexport type Ability = {abilities};\n\n"
        f"export interface Ops {{\n{''.join(map(signature, OPS))}}}\n"
    )
