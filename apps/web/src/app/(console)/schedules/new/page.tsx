export { NewSchedule as default } from "#schedules/new-schedule.tsx";
