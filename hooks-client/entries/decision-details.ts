// A bundle of its own, since few hooks need it and every hook would have to read it.
export { decisionDetails } from '@/hooks-client/hooks/own-calls/decision-details'
