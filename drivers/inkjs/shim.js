// Usage: node shim.js PACKAGE ROLE
// PACKAGE is a name in node_modules, or the absolute path of a built working copy. ROLE is compiler or runtime.
"use strict";

const path = require("node:path");
const { emit, serve } = require("../shared/worker.js");

/** @import { Request, RunStep, Step, Value } from "../shared/worker.js" */
/** @import { InkList, Story } from "inkjs/types" */

const [packageName, role] = process.argv.slice(2);
const folder = path.resolve(__dirname, "node_modules", packageName);
/** @type {{version: string, main: string, exports?: Record<string, {default: string}>}} */
const manifest = require(path.join(folder, "package.json"));
// The bundle that require("inkjs") or require("inkjs/full") gives a user.
const entry = manifest.exports?.[role === "compiler" ? "./full" : "."].default ?? manifest.main;
/** @type {typeof import("inkjs/types")} */
const ink = require(path.join(folder, entry));

/** The event for each member of inkjs's ErrorType. The first is an author's TODO. */
const EVENT_BY_ERROR_TYPE = [null, "warning", "error"];
/** The steps that ask nothing which the library could refuse. */
const ALWAYS_VALID = ["play", "choose", "restart", "patch", "drop_handler"];
const ASYNC_LIMIT_MS = 10;
const STALL_MS = 15;

/** @type {Record<string, (list: InkList, operand: InkList & string) => unknown>} */
const LIST_OPERATIONS = {
  min: (list) => (list.Count > 0 ? list.minItem.Key.fullName : null),
  max: (list) => (list.Count > 0 ? list.maxItem.Key.fullName : null),
  inverse: (list) => list.inverse,
  all: (list) => list.all,
  union: (list, other) => list.Union(other),
  intersect: (list, other) => list.Intersect(other),
  without: (list, other) => list.Without(other),
  contains: (list, other) => list.Contains(other),
  has_item: (list, item) => list.ContainsItemNamed(item),
  add(list, item) {
    list.AddItem(item);
    return list;
  },
};

/**
 * The compiler gives the place of an error or a warning only within its message.
 * @param {string} message
 */
function placeIn(message) {
  const place = /^\w+:? (?:'(.+?)' )?line (\d+):/.exec(message);
  return place && { file: place[1], line: Number(place[2]) };
}

/**
 * @param {Request} request
 * @returns {RunStep}
 */
function startCompiler({ program, files }) {
  return () => {
    const compiler = new ink.Compiler(program, {
      sourceFilename: "story.ink",
      pluginNames: [],
      countAllVisits: false,
      errorHandler(message, type) {
        const event = EVENT_BY_ERROR_TYPE[type];
        if (event) emit(event, { message, ...placeIn(message) });
      },
      fileHandler: {
        ResolveInkFilename: (name) => name,
        LoadInkFileContents(name) {
          if (!Object.hasOwn(files, name)) throw new Error(`Cannot open ${name}.`);
          return files[name];
        },
      },
    });
    try {
      const story = compiler.Compile();
      if (compiler.errors.length === 0) emit("compiled", { text: story.ToJson() });
    } catch (error) {
      const rejected = error instanceof Error && error.message === "Compilation failed.";
      if (!rejected || compiler.errors.length === 0) throw error;
    }
  };
}

/**
 * @param {unknown} error
 * @returns {error is Error}
 */
function isStoryException(error) {
  return error instanceof Error && error.name === "StoryException";
}

/**
 * inkjs refuses a host's call with a plain Error. Its failed casts and assertions are plain too, but are crashes.
 * @param {unknown} error
 * @returns {error is Error}
 */
function isRefusal(error) {
  const failedCheck = /^$| is not (of type|a number|a boolean)/;
  return error instanceof Error && error.constructor === Error && !failedCheck.test(error.message);
}

/**
 * @param {unknown} value
 * @returns {Value}
 */
function fromInk(value) {
  if (value instanceof ink.InkList) return { list: value.orderedItems.map((item) => item.Key.fullName) };
  if (value instanceof Object) return { divert: String(value) };
  // JSON would turn these into null, which means no value.
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return /** @type {Value} */ (value ?? null);
}

/** One request's story. Each step of the protocol is the method of the same name. */
class Player {
  /** @param {string} program */
  constructor(program) {
    this.program = program;
    /** @type {Map<string, string>} */
    this.saves = new Map();
    /** @type {{event: string, message: string}[]} Held back, because they follow the text of their line. */
    this.problems = [];
    /** @type {Story["state"] | undefined} */
    this.beingSaved = undefined;
    this.handlesErrors = true;
    this.stallsNextExternal = false;
    this.story = this.newStory();
  }

  newStory() {
    const story = new ink.Story(this.program);
    story.allowExternalFunctionFallbacks = true;
    if (!this.handlesErrors || !Object.hasOwn(story, "onError")) return story;
    story.onError = (message, type) => this.problems.push({ event: EVENT_BY_ERROR_TYPE[type] ?? "warning", message });
    return story;
  }

  reportProblems() {
    for (const { event, message } of this.problems.splice(0)) emit(event, { message });
    // Before 2.0 there is no onError, and the host empties the lists.
    const { story } = this;
    if (!Object.hasOwn(story, "onError") && (story.hasError || story.hasWarning)) {
      for (const message of story.currentErrors ?? []) emit("error", { message });
      for (const message of story.currentWarnings ?? []) emit("warning", { message });
      story.ResetErrors();
    }
  }

  /** @param {Step} step */
  run(step) {
    const method = /** @type {(step: Step) => void} */ (this[/** @type {keyof Player} */ (step.do)]);
    try {
      method.call(this, step);
    } catch (error) {
      const isHostCall = !ALWAYS_VALID.includes(step.do);
      if (!isStoryException(error) && !(isHostCall && isRefusal(error))) throw error;
      emit("error", { message: error.message });
    }
    this.reportProblems();
    if (step.do === "play") this.choices();
  }

  /**
   * @param {Value} value
   * @returns {Exclude<Value, {list: string[]}> | InkList}
   */
  toInk(value) {
    if (!(value instanceof Object && "list" in value)) return value;
    const lists = value.list.map((fullName) => {
      const [origin, item] = fullName.split(".");
      const list = new ink.InkList(origin, this.story);
      list.AddItem(item);
      return list;
    });
    return lists.length === 0 ? new ink.InkList() : lists.reduce((all, list) => all.Union(list));
  }

  play() {
    while (this.story.canContinue) this.continue();
  }

  continue() {
    emit("text", { text: this.story.Continue(), tags: this.story.currentTags ?? [] });
    this.reportProblems();
  }

  start_async() {
    this.stallsNextExternal = true;
    do this.story.ContinueAsync(ASYNC_LIMIT_MS);
    while (this.stallsNextExternal && !this.story.asyncContinueComplete);
    this.stallsNextExternal = false;
    emit("value", { value: !this.story.asyncContinueComplete });
  }

  finish_async() {
    while (!this.story.asyncContinueComplete) this.story.ContinueAsync(ASYNC_LIMIT_MS);
    emit("text", this.currentLine());
  }

  currentLine() {
    return { text: this.story.currentText, tags: this.story.currentTags ?? [] };
  }

  current() {
    emit("value", this.currentLine());
  }

  can_continue() {
    emit("value", { value: this.story.canContinue });
  }

  choices() {
    emit("choices", { choices: this.story.currentChoices.map(({ text, tags }) => ({ text, tags: tags ?? [] })) });
  }

  /** @param {Step} step */
  choose({ index }) {
    if (index in this.story.currentChoices) this.story.ChooseChoiceIndex(index);
    else emit("rejected");
  }

  /** @param {Step} step */
  get({ name }) {
    emit("value", { value: fromInk(this.story.variablesState.$(name)) });
  }

  /** @param {Step} step */
  set({ name, value }) {
    this.story.variablesState.$(name, /** @type {string | number | boolean | InkList} */ (this.toInk(value)));
  }

  /** @param {Step} step */
  list({ name, text, args }) {
    const list = /** @type {InkList} */ (this.story.variablesState.$(name));
    const operand = /** @type {InkList & string} */ (this.toInk(args[0]));
    emit("value", { value: fromInk(LIST_OPERATIONS[text](list, operand)) });
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  static observer(name, value) {
    emit("observed", { name, value: fromInk(value) });
  }

  /** @param {Step} step */
  observe({ name }) {
    this.story.ObserveVariable(name, Player.observer);
  }

  /** @param {Step} step */
  unobserve({ name }) {
    this.story.RemoveVariableObserver(Player.observer, name);
  }

  /**
   * @param {Step} step
   * @param {(args: unknown[]) => unknown} answer
   */
  bindExternal({ name, safe }, answer) {
    /** @param {unknown[]} args */
    const external = (...args) => {
      emit("called", { name, args: args.map(fromInk) });
      if (this.stallsNextExternal) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_MS);
      this.stallsNextExternal = false;
      return answer(args);
    };
    this.story.BindExternalFunction(name, external, safe);
  }

  /** @param {Step} step */
  bind(step) {
    const returns = [...step.returns];
    this.bindExternal(step, () => this.toInk(returns.length > 1 ? (returns.shift() ?? null) : returns[0]));
  }

  /** @param {Step} step */
  bind_call(step) {
    this.bindExternal(step, (args) => this.story.EvaluateFunction(step.text, args));
  }

  /** @param {Step} step */
  unbind({ name }) {
    this.story.UnbindExternalFunction(name);
  }

  /** @param {Step} step */
  call({ name, args }) {
    const { returned, output } = this.story.EvaluateFunction(name, args.map(this.toInk, this), true);
    emit("value", { value: fromInk(returned), text: output });
  }

  /** @param {Step} step */
  jump({ name, args }) {
    this.story.ChoosePathString(name, true, args.map(this.toInk, this));
  }

  /** @param {Step} step */
  visits({ name }) {
    emit("value", { value: this.story.state.VisitCountAtPathString(name) });
  }

  /** @param {Step} step */
  tags({ name }) {
    emit("value", { tags: (name ? this.story.TagsForContentAtPath(name) : this.story.globalTags) ?? [] });
  }

  /**
   * @param {Step} step
   * @param {Story["state"]} state
   */
  save({ name }, state = this.story.state) {
    const text = state.toJson();
    this.saves.set(name, text);
    emit("saved", { text });
  }

  start_save() {
    this.beingSaved = this.story.CopyStateForBackgroundThreadSave();
  }

  /** @param {Step} step */
  finish_save(step) {
    this.save(step, this.beingSaved);
    this.story.BackgroundSaveComplete();
  }

  /** @param {Step} step */
  load({ name, text }) {
    const state = text || this.saves.get(name);
    if (state === undefined) emit("error", { message: `nothing was saved as ${name}` });
    else this.story.state.LoadJson(state);
  }

  restart() {
    this.story = this.newStory();
  }

  /** @param {Step} step */
  patch({ text }) {
    this.program = text;
    this.restart();
  }

  drop_handler() {
    this.handlesErrors = false;
    this.restart();
  }

  reset() {
    this.story.ResetState();
  }

  /** @param {Step} step */
  switch_flow({ name }) {
    if (name) this.story.SwitchFlow(name);
    else this.story.SwitchToDefaultFlow();
  }

  /** @param {Step} step */
  remove_flow({ name }) {
    this.story.RemoveFlow(name);
  }

  current_flow() {
    emit("value", { value: this.story.currentFlowIsDefaultFlow ? "" : this.story.currentFlowName });
  }

  alive_flows() {
    emit("value", { value: this.story.aliveFlowNames });
  }
}

/** What the loaded runtime claims. Before 1.11, only a story knows the newest bytecode version. */
function describeRuntime() {
  /** @type {Story & {inkVersionCurrent?: number}} */
  const story = new ink.Story({ inkVersion: ink.Story.inkVersionCurrent ?? 19, root: [null] });
  const newest = story.inkVersionCurrent ?? ink.Story.inkVersionCurrent;
  const capabilities = ["variables", "lists", "diverts", "observers", "unobserve", "functions", "paths", "path-args"];
  capabilities.push("visits", "tags", "save", "portable-save", "reset");
  capabilities.push("current", "list-operations", "list-items", "patch", "async");
  // Flows came with bytecode 20, as did onError and the choice of look-ahead safety that `bind` needs.
  if (newest >= 20) capabilities.push("externals", "unbind", "list-results", "callbacks", "flows", "no-handler");
  if ("CopyStateForBackgroundThreadSave" in ink.Story.prototype) capabilities.push("background-save");
  if (newest >= 21) capabilities.push("choice-tags");
  if ("aliveFlowNames" in ink.Story.prototype) capabilities.push("flow-names");
  return { capabilities, bytecode: [story.inkVersionMinimumCompatible, newest] };
}

if (role === "compiler") {
  serve({ version: manifest.version, capabilities: ["warnings", "locations"] }, startCompiler);
} else {
  serve({ version: manifest.version, ...describeRuntime() }, ({ program }) => {
    const player = new Player(program);
    return (step) => player.run(step);
  });
}
