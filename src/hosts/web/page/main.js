// Loads the program, and joins it to the page.

import { AddressBar } from './address.js';
import { Canvas } from './canvas.js';
import { Files } from './files.js';
import { JobPool } from './jobs.js';
import { listenToKeyboard } from './keyboard.js';
import { fontFor } from './letters.js';
import { Loop, untilMidnight } from './loop.js';
import { Mirror } from './mirror.js';
import { listenToPointer } from './pointer.js';
import { NoWorker, loadProgram } from './program.js';
import { SavesLane, isHomeScreenApp } from './saves.js';
import { canShare, copy, readClipboard, share } from './sharing.js';
import { playSound } from './speaker.js';

const notice = document.getElementById('notice');

function stop(words) {
  notice.querySelector('p').textContent = words;
  notice.querySelector('button').hidden = false;
  document.body.prepend(notice);
  document.querySelector('main').hidden = true;
}

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

function wearTheme({ title, paper, ink, scale }, screen) {
  if (document.title !== title) document.title = title;
  const colour = document.querySelector('meta[name=theme-color]');
  if (colour.content !== paper) colour.content = paper;
  const { style } = document.documentElement;
  style.setProperty('--paper', paper);
  style.setProperty('--ink', ink);
  style.setProperty('--point', `${scale / screen.scale}px`);
}

async function start(canvas) {
  const program = await loadProgram(window.programDownload);
  const address = new AddressBar();
  const deliver = (id, stage, bytes) => loop.now((page) => page.reply(id, stage, bytes));
  const saves = new SavesLane({
    deliver,
    reload() {
      loop.page = null;
      location.reload();
    },
  });
  const jobs = new JobPool(program, deliver);
  // A first visit has nothing to load, so its first screen does not wait for the database.
  const isFirstVisit = await saves.isEmpty();
  const [module, progress] = await Promise.all([program.instantiate(), isFirstVisit ? '' : saves.load(program)]);

  const files = new Files();
  const drop = ([first, ...others]) => loop.now((page) => page.dropFiles(first, others));
  // WebHost, in web_host.cpp, calls this object.
  const browser = {
    screen: canvas.screen,
    seconds: () => performance.now() / 1000,
    today,
    secondsLeftToday: () => untilMidnight() / 1000,
    playSound,
    fontFor,
    copy,
    askToPaste: () => readClipboard().then((text) => loop.now((page) => page.paste(text))),
    canShare,
    share,
    keeping: () => saves.keeping,
    isHomeScreenApp,
    linkTo: (text) => address.linkTo(text),
    chooseFile: (id, several, folder) => files.choose({ multiple: several, webkitdirectory: folder }, (names) => {
      if (several && names.length > 0) drop(names);
      loop.now((page) => page.chosen(id, several ? '' : names[0] ?? ''));
    }),
    download: (name, bytes) => files.download(name, bytes),
    startJob: (id, type, bytes, large) => jobs.start({ id, type, bytes, large, files: files.byName }),
    startSavesJob: (id, type, bytes) => saves.start({ id, type, bytes, files: files.byName }),
    cancelJob: (id) => jobs.cancel(id),
  };
  const loop = new Loop(new module.Page(browser, progress), canvas, {
    show(frame) {
      address.show(frame);
      wearTheme(frame, canvas.screen);
      mirror.show(frame.mirror);
      notice.remove();
    },
    crash: () => stop('Parlour has stopped. Reload the page to go on from your last move.'),
  });
  const root = document.querySelector('main');
  const mirror = new Mirror(root, canvas.screen, loop);

  const openAddress = () => loop.now((page) => page.openAddress(address.text));
  address.listen(openAddress, () => loop.now((page) => page.goBack()));
  listenToPointer(root, canvas.screen, loop, mirror);
  listenToKeyboard(loop, mirror, module.onOneLine);
  files.onGiven(drop);
  canvas.attach(module.GL, loop, () => {
    loop.page = null;
    stop('The browser has taken away the graphics that Parlour needs. Your moves are saved.');
  });
  openAddress();
  jobs.warmUp();
  if (isFirstVisit) {
    await saves.load(program).catch((error) => {
      loop.page = null;
      throw error;
    });
  }
  // If the service worker fails, only offline play is lost.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}

const canvas = new Canvas(document.querySelector('canvas'));
const lacking = typeof WebAssembly !== 'object' ? 'WebAssembly' : !canvas.works ? 'WebGL 2' : null;
if (lacking) {
  stop(`Parlour needs ${lacking}, which this browser lacks or has turned off. ${window.browserAdvice}`);
} else {
  start(canvas).catch((error) => {
    if (error instanceof WebAssembly.CompileError) stop(`This browser is too old for Parlour. ${window.browserAdvice}`);
    else if (error instanceof NoWorker) stop('Parlour needs Web Workers, and this browser or this site would not start one.');
    else stop('Parlour could not be loaded. Check the connection, and reload the page.');
    console.error(error);
  });
}
