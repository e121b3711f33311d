// Gives every copy of pi in this process the lent model, as its default. Also preloaded into child processes.
// An extension would not do: sub-agents make model runtimes of their own, and often load no extensions.
/* eslint-disable @typescript-eslint/no-require-imports -- An ES module as a preload would change how programs load. */
/* global exports, process, require */
const BORROWS = Symbol.for("pidesk.borrows");
const loan = () => JSON.parse(process.env.PIDESK_LENT_MODEL);
let watching = false;

exports.borrow = ({ ModelRuntime, SettingsManager }) => {
  if (ModelRuntime[BORROWS]) return;
  ModelRuntime[BORROWS] = true;
  const { create } = ModelRuntime;
  ModelRuntime.create = async function (...args) {
    const runtime = await create.apply(this, args);
    runtime.registerProvider(loan().provider, loan().config);
    return runtime;
  };
  SettingsManager.prototype.getDefaultProvider = () => loan().provider;
  SettingsManager.prototype.getDefaultModel = () => loan().config.models[0].id;
  SettingsManager.prototype.getEnabledModels = () => undefined; // pi would prefer the first of these.
};

exports.watch = () => {
  if (watching || !require("node:util").getCallSites) return;
  watching = true;
  require("../reach.cjs").watchForPi((ExtensionRunner) => {
    const copies = Object.values(require.cache).filter(({ id }) => /coding-agent.dist.(bundle.)?index\.js$/.test(id));
    exports.borrow(copies.find((copy) => copy.exports.ExtensionRunner === ExtensionRunner).exports);
  });
};

// A pi with a channel of its own belongs to another pidesk.
if (process.env.PIDESK_LENT_MODEL && !process.env.PIDESK_CHANNEL) exports.watch();
