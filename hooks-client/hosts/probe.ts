/** The command with which `doctor` tries a hook. It is never run, and would do nothing. */
export const PROBE_COMMAND = 'echo lehrgeld-doctor-probe'

/** The hook's reason for stopping it, once it has read the guards of the store in `home`. */
export function probeAnswer(home: string): string {
  return `Lehrgeld probe: ${encodeURIComponent(home)}.`
}
