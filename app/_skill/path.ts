export { skillPath } from '@/lib/server/skills/views'
