export { ScheduleList as default } from "#schedules/schedule-list.tsx";
