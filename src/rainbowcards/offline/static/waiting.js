// Waiting with a bound.

/**
 * Rejects with a TimeoutError if `promise` takes longer. It counts ticks, so a device's sleep is not taken for a hang.
 * @template T
 * @param {number} seconds
 * @param {string} what
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function within(seconds, what, promise) {
  let timer;
  let ticks = 0;
  const late = new Promise((_, reject) => {
    const giveUp = () => reject(new DOMException(`${what} took over ${seconds} s`, "TimeoutError"));
    timer = setInterval(() => ++ticks >= seconds && giveUp(), 1000);
  });
  return Promise.race([promise, late]).finally(() => clearInterval(timer));
}
