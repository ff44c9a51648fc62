export { answerInput } from '@/hooks-client/hooks/command'
