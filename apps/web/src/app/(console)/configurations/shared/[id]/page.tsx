export { ReviewPage as default } from "#sharing/review-page.tsx";
