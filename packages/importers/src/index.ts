export { type ImportFiles, localFiles, openUploaded, UPLOAD_ROOT, uploadedFiles } from "./files.ts";
export { importFrom } from "./import-from.ts";
export * from "./result.ts";
