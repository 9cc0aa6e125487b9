// Holds an adapter to exported vectors, with no Python: node run-vectors.js vectors.json node adapter.js
const { spawn } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const [file, command, ...args] = process.argv.slice(2);
const adapter = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: adapter.stdout })[Symbol.asyncIterator]();
let id = 0;

async function ask(request) {
  adapter.stdin.write(JSON.stringify({ ...request, id: ++id }) + "\n");
  return JSON.parse((await replies.next()).value);
}

// The order of legal moves, and of the cards in a hand, is the engine's own affair.
function spelt(field, value) {
  const sorted = (list) => [...list].sort();
  return JSON.stringify(field === "hands" ? value.map(sorted) : field === "legal" ? sorted(value) : value);
}

// Returns "passed", "skipped", or what went wrong. A field that the engine does not show is not compared.
async function run(vector, ops) {
  for (const { request, reply: right } of vector.steps) {
    if (!ops.includes(request.op)) return "skipped";
    const got = await ask(request);
    if ("unsupported" in got) return "skipped";
    const fields = Object.keys(right).filter((field) => field !== "refused" && field in got);
    const differs = fields.some((field) => spelt(field, got[field]) !== spelt(field, right[field]));
    if ("error" in got || "refused" in got !== "refused" in right || differs) {
      return `${JSON.stringify(request)} should give ${JSON.stringify(right)}, not ${JSON.stringify(got)}`;
    }
  }
  return "passed";
}

async function main() {
  const { ops } = await ask({ op: "hello", protocol: 1 });
  const counts = { passed: 0, skipped: 0, failed: 0 };
  for (const vector of JSON.parse(readFileSync(file, "utf8")).vectors) {
    const result = await run(vector, ops);
    counts[result in counts ? result : "failed"]++;
    if (!(result in counts)) console.log(`${vector.id} (${vector.clauses.join(", ")}): ${result}`);
  }
  console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
  adapter.stdin.end();
  process.exitCode = counts.failed || !counts.passed ? 1 : 0;
}

main();
