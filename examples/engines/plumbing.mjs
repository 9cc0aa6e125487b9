// What the JavaScript adapters of this folder share. Their first argument is the engine's checkout.
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

export const load = (file) => import(pathToFileURL(resolve(process.argv[2], file)));

// The engines draw on Math.random, which cannot be seeded.
export function seeded(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let x = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function withSeed(seed, action) {
  const shuffling = Math.random;
  Math.random = seeded(seed);
  try {
    return action();
  } finally {
    Math.random = shuffling;
  }
}

export async function serve(ops) {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    let reply;
    try {
      reply = await ops[request.op](request);
    } catch (error) {
      reply = { error: String(error) };
    }
    process.stdout.write(JSON.stringify({ id: request.id, ...reply }) + "\n");
  }
}
