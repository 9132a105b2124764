// The script that Emscripten writes beside the engine. build.ts says where it lies.
declare module "biotope-engine" {
  export interface EngineModule {
    _biotope_request(request: number, args: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    FS: {
      mkdir(path: string): void;
      chdir(path: string): void;
      readdir(path: string): string[];
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
      unlink(path: string): void;
    };
  }

  export default function loadEngine(options: {
    host: object;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<EngineModule>;
}

/** The worker's whole script, which build.ts fills in. */
declare const WORKER_SCRIPT: string;
