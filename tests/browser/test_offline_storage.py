"""The running offline app on a device whose storage or network fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, api, bot, sit_down
from tests.browser.players import next_move, tap_move, version

pytestmark = pytest.mark.slow

# Chromium lets a small write past its quota, so the transaction is ended as it is on a full device.
FILL_STORAGE = """(isFull) => {
  self.realAdd ??= IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...what) {
    realAdd.apply(this, what).onsuccess = () => isFull && this.transaction.abort();
  };
}"""
CLOSE_DATABASE_BEFORE_A_WRITE = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (store, mode, ...rest) {
    if (mode === "readwrite") {
      IDBDatabase.prototype.transaction = transaction;
      self.wasClosed = true;
      this.close();
    }
    return transaction.call(this, store, mode, ...rest);
  };
}"""


def test_a_move_is_refused_by_full_storage_but_not_by_a_closed_database_or_a_lost_network(app):
    page = app.open()
    code = sit_down(page, "jellyfish", [HERE, bot()])
    move, before = next_move(page), version(page)
    [worker] = page.shell.workers
    worker.evaluate(FILL_STORAGE, True)
    page.locator(f'[data-move="{move}"]').tap()
    expect(page.shell.locator("#not-saving")).to_be_visible()
    assert version(page) == api(page, f"/tables/{code}")["version"] == before
    worker.evaluate(FILL_STORAGE, False)
    tap_move(page, move)
    expect(page.shell.locator("#not-saving")).to_be_hidden()

    move = next_move(page)
    worker.evaluate(CLOSE_DATABASE_BEFORE_A_WRITE)
    tap_move(page, move)
    assert worker.evaluate("self.wasClosed")

    assert page.evaluate("dispatchEvent(new Event('offline')), document.getElementById('offline').hidden")


def test_every_storage_key_has_the_apps_path(app):
    page = app.open()
    sit_down(page, "jellyfish", [HERE, bot()])
    tap_move(page, next_move(page))
    page.evaluate("document.querySelector('[data-setting]').click()")
    page.goto("/")
    names = """async () => [
      ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await caches.keys()),
      ...(await indexedDB.databases()), ...(await navigator.locks.query()).held,
    ].map((each) => each.name ?? each)"""
    assert [name for name in page.evaluate(names) if "/family/our%20games/" not in name] == ["tests"]
