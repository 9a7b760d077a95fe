// This runs a worker's own instance of the program. main.js joins it to the end of parlour.js and storage.js.

/** A photo is scaled down to this many pixels, which a phone has the memory for. */
const mostPixels = 12e6;

function readPart(file, start, count) {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + count)));
  } catch {
    return null;
  }
}

/**
 * Returns the picture as an upright PNG. A file that the browser cannot decode is returned as it is, since it may be a
 * text grid, or the program may have to say what is wrong with it.
 */
async function decoded(file) {
  try {
    const picture = await createImageBitmap(file, { colorSpaceConversion: 'none', imageOrientation: 'from-image' });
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
  postMessage('ready');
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

function describeSaveError(error) {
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

  function run(job) {
    try {
      program ??= new module.SavesWorker(folder.path);
      return job.type ? program.run(equipped(job)) : program.load();
    } catch (error) {
      return failure(error);
    }
  }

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
      return replies;
    } catch (error) {
      // The program sends the same request every second to reconnect, and only one copy needs to be kept.
      unstored.push(...jobs.filter((job) => job.type && job.bytes.join() !== unstored.at(-1)?.bytes.join()));
      return (replies ?? jobs.map(run)).map((reply, index) => (reply.stage === 2
        ? reply
        : module.SavesWorker.withSaveError(jobs[index].type, reply.bytes, describeSaveError(error))));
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

onmessage = ({ data: { compiled, role } }) => {
  const serving = instantiateParlour({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reportError),
  }).then(role === 'saves' ? serveSaves : serveJobs);
  serving.catch(reportError);
  onmessage = async ({ data }) => (await serving)(data);
};
