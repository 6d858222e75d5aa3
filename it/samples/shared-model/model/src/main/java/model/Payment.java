package model;

import java.time.Instant;

public record Payment(String order, Instant paidAt) {}
