// A bundle of its own, which loads only where a proxy is set.
export { proxyDispatcher } from '@/lib/network/proxy'
