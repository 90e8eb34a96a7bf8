// What ../build gives the bundler.

declare const WASM_SIZE: number;

declare module "lander" {
  export default function start(options: { wasmBinary: ArrayBuffer }): Promise<import("./bindings.ts").Program>;
}
