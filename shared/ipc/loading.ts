/** Main never answers a request for this path, so the page counts as loading until it withdraws the request. */
export const STILL_LOADING = '/still-loading'
