/** Thrown when the browser, or the site's security policy, lets no worker start. */
export class NoWorker extends Error {}

const urlOf = (name) => new URL(name, import.meta.url);

async function received(answer) {
  const response = await answer;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** A release's files never change, so whatever the browser has kept of them will do. */
const fetchScript = async (name) => (await received(fetch(urlOf(name), { cache: 'force-cache' }))).blob();

/** Compiles the module as it arrives. Many hosts do not know its type, so the type is put right here. */
async function compile(answer) {
  const { body } = await received(answer);
  return WebAssembly.compileStreaming(new Response(body, { headers: { 'Content-Type': 'application/wasm' } }));
}

/** Resolves to the worker once its instance of the program is ready. */
function startFrom(script, message) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new NoWorker(event.message));
    };
    worker.onmessage = () => resolve(worker);
    worker.postMessage(message);
  });
}

/** `download` is the page's request for the compiled program. */
export async function loadProgram(download) {
  const [compiled, ...scripts] = await Promise.all([compile(download), ...['parlour.js', 'instance.js', 'storage.js', 'worker.js'].map(fetchScript)]);
  // Workers start from memory, so that a lost network or a newer release cannot stop them. A site's security policy may
  // forbid that, and they then start from their file.
  let script = URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
  return {
    instantiate: () => instantiateProgram(compiled),
    /** Only the worker whose role is "saves" has the database. */
    async startWorker(role) {
      const database = role === 'saves' ? await compile(fetch(urlOf('database.wasm'))) : null;
      try {
        return await startFrom(script, { compiled, database, role });
      } catch {
        const worker = await startFrom(urlOf('worker.js'), { compiled, database, role }).catch(({ message }) => { throw new NoWorker(message); });
        script = urlOf('worker.js');
        return worker;
      }
    },
  };
}
