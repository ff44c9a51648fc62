/** How our own export begins. The upload form looks for it too, so this file imports nothing. */
export const EXPORT_BEGINNING = '{"format":"lehrgeld",'

export function isOwnExport(firstBytes: Uint8Array): boolean {
  return new TextDecoder().decode(firstBytes.subarray(0, 64)).startsWith(EXPORT_BEGINNING)
}
