// The start page and the set-ups as they were last drawn, which the shell shows while the interpreter starts.
//
// A change to the store deletes those that it bears on in the same transaction, so none is ever out of date.

import { transact } from "./database.js";

const [PAGES, START_PAGE] = ["page/", "page/start/"];

/** @typedef {{address: string, version: string, language: string}} Page */

/** @param {Page} page */
const prefixOf = ({ address }) => (address ? `${PAGES}${address}/` : START_PAGE);
/** @param {Page} page */
const keyOf = (page) => `${prefixOf(page)}${page.version}/${page.language}`;

/**
 * The prefix of the keys that a write must delete. A set-up is drawn from the family alone.
 * @param {{add: object, put: object, remove: string[]}} write
 */
export const outdatedBy = ({ add, put, remove }) =>
  [...Object.keys({ ...add, ...put }), ...remove].some((key) => key.startsWith("family/")) ? PAGES : START_PAGE;

/**
 * @param {Page} page
 * @param {string} html
 */
export const keepPage = (page, html) => transact({ add: {}, put: { [keyOf(page)]: html }, remove: [prefixOf(page)] });

/** @param {Page} page */
export const isKept = async (page) => Boolean((await transact({ list: keyOf(page) })).found?.length);

/**
 * The kept page; or the build's start page, if nothing has been stored yet; or else undefined.
 * @param {Page} page
 * @returns {Promise<string | undefined>}
 */
export async function keptPage(page) {
  const [kept, formats] = await Promise.all([transact({ read: keyOf(page) }), transact({ list: "format" })]);
  if (kept.found?.length) return kept.found[0][1];
  if (page.address || formats.found?.length !== 0) return undefined;
  return (await fetch(new URL(`../app/start-${page.language}.html`, import.meta.url))).text();
}
