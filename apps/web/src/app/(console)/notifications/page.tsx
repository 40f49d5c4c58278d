export { ChannelList as default } from "#notifications/channel-list.tsx";
