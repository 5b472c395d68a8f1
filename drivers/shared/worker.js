// The worker protocol's framing (docs/protocol.md), for every Node.js shim.
// It uses the file descriptors directly: Node's streams are slow to load, and stdout and stderr interleave.
"use strict";

const fs = require("node:fs");
const v8 = require("node:v8");

/**
 * A step carries only the fields that its row in the protocol names.
 * @typedef {object} Step
 * @property {string} do
 * @property {number} index
 * @property {string} name
 * @property {string} text
 * @property {string} user
 * @property {Value} value
 * @property {Value[]} args
 * @property {Value[]} returns
 * @property {boolean} safe
 */
/** @typedef {number | string | boolean | null | {list: string[]} | {divert: string}} Value */
/**
 * @typedef {object} Request
 * @property {number} id
 * @property {string} program
 * @property {Record<string, string>} files
 * @property {{utf8?: boolean, macros?: string}} options
 * @property {Step[]} steps
 */
/** @typedef {{version: string, capabilities?: string[], bytecode?: number[]}} Hello */
/** @typedef {(step: Step) => void | Promise<void>} RunStep */

const CHUNK_SIZE = 64 * 1024;
/** How long finished steps may wait. Those still unwritten are lost if the request is cut short. */
const LONGEST_WAIT_MILLIS = 100;
const NEWLINE = 0x0a;

// Inlining, and optimising any but the hottest code, cost more time than a run this short wins back.
v8.setFlagsFromString("--no-turbo-inlining");
// Later versions refuse this flag.
if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=500000");

let unwritten = "";
let requestId = 0;

/**
 * Repeats a read or write while the pipe is not ready, which happens once anything has made it non-blocking.
 * @param {() => number} transfer
 * @returns {number} The bytes transferred.
 */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0; // How Windows ends a pipe.
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes out what has gathered. */
function flush() {
  let bytes = Buffer.from(unwritten);
  unwritten = "";
  while (bytes.length > 0) bytes = bytes.subarray(whenReady(() => fs.writeSync(1, bytes)));
}

/** @param {object} frame */
function writeFrame(frame) {
  unwritten += `\x1e${JSON.stringify(frame)}\n`;
  if (unwritten.length >= CHUNK_SIZE) flush();
}

/**
 * Reports an event of the request in flight.
 * @param {string} event
 * @param {object} [fields]
 */
function emit(event, fields) {
  writeFrame({ id: requestId, event, ...fields });
}

/**
 * Stands in for the console, so that what a library prints keeps its place between frames.
 * @param {unknown[]} values
 */
function log(...values) {
  unwritten += `${require("node:util").format(...values)}\n`;
  flush();
}

/** @returns {Generator<string>} The lines of stdin. */
function* readLines() {
  const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  /** @type {Buffer[]} */
  let pieces = [];
  for (let size; (size = whenReady(() => fs.readSync(0, buffer))) > 0; ) {
    let rest = buffer.subarray(0, size);
    for (let end; (end = rest.indexOf(NEWLINE)) >= 0; rest = rest.subarray(end + 1)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]).toString();
      pieces = [];
    }
    if (rest.length > 0) pieces.push(Buffer.from(rest));
  }
}

/**
 * Answers requests until stdin ends. Whatever `start` or a step throws is a crash.
 * @param {Hello} hello
 * @param {(request: Request) => RunStep} start Makes the blank state for one request.
 */
async function serve(hello, start) {
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
  process.on("exit", flush);
  writeFrame({ protocol: 1, toolchain: `Node.js ${process.versions.node}`, ...hello });
  flush();
  for (const line of readLines()) {
    /** @type {Request} */
    const request = JSON.parse(line);
    requestId = request.id;
    try {
      const runStep = start(request);
      let writtenAt = Date.now();
      for (const step of request.steps) {
        const pending = runStep(step);
        if (pending) await pending;
        emit("ok");
        if (Date.now() - writtenAt >= LONGEST_WAIT_MILLIS) {
          flush();
          writtenAt = Date.now();
        }
      }
      emit("done");
    } catch (error) {
      emit("crash", { message: (error instanceof Error && error.stack) || String(error) });
    }
    flush();
  }
}

module.exports = { emit, flush, serve };
