// This runs a worker's own instance of the program. program.js mostly joins it to the end of the scripts that it needs.
if (typeof instantiateParlour === 'undefined') importScripts('parlour.js', 'instance.js', 'storage.js');

/** A picture that the browser decodes is scaled down to this many pixels, which a phone has the memory for. */
const mostPixels = 4e6;

function readPart(file, start, count) {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + count)));
  } catch {
    return null;
  }
}

/**
 * Returns a picture that the program cannot read as an upright PNG. A file that the browser cannot decode is returned as it is, since it may be a
 * text grid, or the program may have to say what is wrong with it.
 */
async function decoded(file) {
  try {
    const picture = await createImageBitmap(file, { colorSpaceConversion: 'none' });
    const shrink = Math.min(1, Math.sqrt(mostPixels / (picture.width * picture.height)));
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * shrink), Math.ceil(picture.height * shrink));
    canvas.getContext('2d', { willReadFrequently: true }).drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    return await canvas.convertToBlob();
  } catch {
    return file;
  }
}

/** Adds to a job the functions that workers.cpp calls. */
const equipped = (job) => ({
  ...job,
  sizeOf: (name) => job.files.get(name)?.size ?? 0,
  readPart: (name, start, count) => readPart(job.files.get(name), start, count),
  namesAt: (path) => (job.files.has(`${path}/`) ? [...job.files.keys()].filter((name) => name.startsWith(`${path}/`)) : [path]),
  report: (reply) => postMessage({ id: job.id, ...reply }),
});

const failure = (error) => ({ stage: 2, bytes: String(error?.message ?? error), memory: Infinity });

function serveJobs(module) {
  const program = new module.JobWorker();
  return async (job) => {
    // A job cannot wait for the browser's decoder. So it stops there, and is then run again.
    let wanted = null;
    let picture = null;
    const run = () => program.run({
      ...equipped(job),
      readPicture(name, most) {
        wanted = job.files.get(name);
        return picture && readPart(picture, 0, most);
      },
    });
    try {
      let reply = run();
      if (wanted) {
        picture = await decoded(wanted);
        reply = run();
      }
      postMessage({ id: job.id, ...reply });
    } catch (error) {
      postMessage({ id: job.id, ...failure(error) });
    }
  };
}

function describeSaveError(error, dropped) {
  if (dropped) return 'Games are not being saved: this browser has dropped its storage. Back Up in Settings, reload the page, and Restore.';
  const cause = error?.name === 'QuotaExceededError'
    ? "this browser's storage is full"
    : 'this browser refuses to store them';
  return `Games are not being saved: ${cause}. You can go on playing, and Back Up in Settings keeps them in a file.`;
}

function serveSaves(module) {
  const folder = new StoredFolder(module.FS, '/saves');
  let program = null;
  const waiting = [];
  /** These jobs have run, but their changes are not stored yet. */
  let unstored = [];
  let busy = false;
  /** This counts the failures since storing last worked. It is null until storing has worked once. */
  let failures = null;

  function run(job) {
    try {
      program ??= new module.SavesWorker(folder.path);
      return job.type ? program.run(equipped(job)) : program.load(job.leftAside);
    } catch (error) {
      return failure(error);
    }
  }

  /** Once WebKit has lost its connection to the database, no new one opens until the page is loaded again. */
  const isDropped = (error) => failures > 1 && ['UnknownError', 'InvalidStateError'].includes(error?.name);

  async function runTogether(jobs) {
    let replies = null;
    try {
      await folder.change((replaced) => {
        if (replaced) {
          program?.reopen();
          unstored.forEach(run);
        }
        replies = jobs.map(run);
      });
      unstored = [];
      failures = 0;
      program?.forgetAside();
      return replies.map((reply) => ({ ...reply, stored: true }));
    } catch (error) {
      if (failures !== null) ++failures;
      // The program sends the same request every second to reconnect, and only one copy needs to be kept.
      unstored.push(...jobs.filter((job) => !job.type || job.bytes.join() !== unstored.at(-1)?.bytes?.join()));
      const dropped = isDropped(error);
      return (replies ?? jobs.map(run)).map((reply, index) => (reply.stage === 2 ? reply : {
        ...module.SavesWorker.withSaveError(jobs[index].type, reply.bytes, describeSaveError(error, dropped)),
        aside: program.setAside(jobs[index]),
        dropped,
      }));
    }
  }

  return async (job) => {
    waiting.push(job);
    if (busy) return;
    busy = true;
    while (waiting.length > 0) {
      const jobs = waiting.splice(0);
      (await runTogether(jobs)).forEach((reply, index) => postMessage({ id: jobs[index].id, ...reply }));
    }
    busy = false;
  };
}

onmessage = ({ data: { compiled, database, role } }) => {
  const serving = instantiateProgram(compiled, database).then(role === 'saves' ? serveSaves : serveJobs);
  serving.then(() => postMessage('ready'), reportError);
  onmessage = async ({ data }) => (await serving)(data);
};
