import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../src/core/errors.ts';
import { Notice } from './notice.tsx';

/** Says what went wrong where a fault would leave a blank page. */
export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { fault: messageOf(error) };
  }

  override render() {
    const { fault } = this.state;
    if (fault === undefined) return this.props.children;
    return <Notice title="This page could not be drawn">{fault}</Notice>;
  }
}
