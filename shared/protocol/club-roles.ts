import type { Role } from './api/clubs.ts';

export const isMember = (role: Role | undefined): boolean => !!role && role !== 'applicant';
export const isStaff = (role: Role | undefined): boolean => role === 'owner' || role === 'helper';
