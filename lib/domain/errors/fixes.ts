import type { FixType } from '@/lib/domain/content/content'
import type { ErrorType } from './causes'

interface Fix {
  fixType: FixType
  fixAction: string
}

const DEBUGGING: Fix = { fixType: 'skill', fixAction: 'systematic-debugging' }

const FIXES: Record<ErrorType, Fix> = {
  missing_file: { fixType: 'auto', fixAction: 'create_file' },
  permissions: { fixType: 'manual', fixAction: 'check_permissions' },
  syntax_error: DEBUGGING,
  type_error: DEBUGGING,
  import_error: { fixType: 'auto', fixAction: 'install_module' },
  timeout: { fixType: 'auto', fixAction: 'retry_with_timeout' },
  connection: { fixType: 'auto', fixAction: 'retry' },
  multiple_matches: { fixType: 'auto', fixAction: 'use_replace_all' },
  unknown: { fixType: 'manual', fixAction: 'investigate' },
}

/** The usual kind of remedy for a type of error. It is advice, and never executed. */
export function defaultFix(type: ErrorType): Fix {
  return FIXES[type]
}
