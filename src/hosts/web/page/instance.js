/**
 * Resolves to a new instance of the compiled program, for the page or a worker. SQLite's functions are left out of it,
 * unless `database` has them.
 */
function instantiateProgram(compiled, database) {
  const placeholder = new Proxy({}, { get: () => () => { throw new Error('Only the saves have the database.'); } });
  return new Promise((resolve, reject) => {
    async function link(imports) {
      const instance = await WebAssembly.instantiate(compiled, { ...imports, placeholder });
      if (database) await WebAssembly.instantiate(database, { primary: instance.exports });
      return instance;
    }
    instantiateParlour({ instantiateWasm: (imports, done) => void link(imports).then(done, reject) }).then(resolve, reject);
  });
}
