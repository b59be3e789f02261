// Days in the names of files.

/**
 * The day as year-month-day, where the device is.
 * @param {Date} time
 */
export const localDay = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
